"""The options that settle how a maze file is read. Together they make a `ReadOptions`."""

from typing import Annotated

from typer import Option

from game.language import phrase

WallSign = Annotated[
    str | None, Option("--wall", metavar="SIGN", help=phrase("In a maze file, the sign or signs for wall."))
]
StartSign = Annotated[
    str | None, Option("--start", metavar="SIGN", help=phrase("In a maze file, the start's sign, or its LINE,COLUMN."))
]
ExitSign = Annotated[
    str | None, Option("--exit", metavar="SIGN", help=phrase("In a maze file, the exit's sign, or its LINE,COLUMN."))
]
AsTiles = Annotated[bool, Option("--tiles", help=phrase("Read every sign of a maze file as a tile to step on."))]
AsCells = Annotated[bool, Option("--cells", help=phrase("Read a maze file as cells with walls between them."))]
