import riskroom


def test_levee_conforms():
    riskroom.check_game("levee")
