"""Figures as the player reads them."""


def clock(millis: int, tenths: bool = False) -> str:
    minutes, seconds = divmod(millis // 1000, 60)
    hours = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    fraction = f".{millis % 1000 // 100}" if tenths else ""
    return f"{hours}:{seconds:02}{fraction}"


def counted(number: int, thing: str) -> str:
    return f"1 {thing}" if number == 1 else f"{number:,} {thing}s"
