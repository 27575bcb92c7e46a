"""The screens that list, arrange, install and export packs."""
