"""A folder that runs with no Python: python run.py bundle"""
