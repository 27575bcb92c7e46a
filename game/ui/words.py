"""Figures as the player reads them."""


def clock(millis: int, tenths: bool = False) -> str:
    minutes, seconds = divmod(millis // 1000, 60)
    hours = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    return f"{hours}:{seconds:02}" + f".{millis % 1000 // 100}" * tenths


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"
