"""Ways to put a test's own level on the screen."""


def show(pilot, stage):
    pilot.go.open(lambda: stage)
    pilot.settle(1.1)


def moves(pilot):
    return pilot.view.stage.proof.best.moves
