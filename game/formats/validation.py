"""Words for what pydantic finds wrong with a value, chosen by the type of its error."""

from pydantic_core import ErrorDetails

from game.language import phrase, tr

_NUMBER = phrase("It should be a number.")
_WHOLE_NUMBER = phrase("It should be a whole number.")
_BOOLEAN = phrase("It should be true or false.")
_TABLE = phrase("It should be a table.")

# A message's fields are named as in the error's context.
_MESSAGES = {
    "greater_than_equal": phrase("It should be greater than or equal to {ge}."),
    "less_than_equal": phrase("It should be less than or equal to {le}."),
    "less_than": phrase("It should be less than {lt}."),
    "finite_number": phrase("It should be a finite number."),
    "float_type": _NUMBER,
    "float_parsing": _NUMBER,
    "int_type": _WHOLE_NUMBER,
    "int_parsing": _WHOLE_NUMBER,
    "int_from_float": _WHOLE_NUMBER,
    "bool_type": _BOOLEAN,
    "bool_parsing": _BOOLEAN,
    "dict_type": _TABLE,
    "model_type": _TABLE,
    "tuple_type": phrase("It should be a list."),
    "string_type": phrase("It should be text, in quotes."),
    "string_too_long": phrase("It should have at most {max_length} characters."),
    "too_long": phrase("It should have at most {max_length} items."),
}


def problem_words(problem: ErrorDetails) -> str:
    """A rare type of error is given in pydantic's own English."""
    context = problem.get("ctx", {})
    if problem["type"] == "value_error":  # One of Clew's own validators refused the value.
        return str(context["error"])
    if message := _MESSAGES.get(problem["type"]):
        # The limits of a float field come as floats, but "1" reads better than "1.0".
        return tr(message, **{name: str(value).removesuffix(".0") for name, value in context.items()})
    return problem["msg"].rstrip(".") + "."
