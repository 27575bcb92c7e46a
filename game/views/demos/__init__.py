"""The small looping demonstrations that teach rules without words."""
