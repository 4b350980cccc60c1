import pytest

from ragguard.text.quantities import gives_wrong_quantity


@pytest.mark.parametrize(
    ("question", "answer", "wrong"),
    [
        ("How much does the jug weigh?", "It weighs 1.5 litres.", True),
        ("What is the ticket's price?", "The trip takes 40 minutes.", True),
        ("How tall is the 5 kg stand?", "The 5 kg stand is £30.", True),
        ("How much does the jug weigh?", "The 1.5 litre jug weighs 900g.", False),
        ("How much does it cost?", "12 pounds.", False),
        ("How much does a bag cost?", "A 5 kg bag costs 12 zloty.", False),
        ("How much does delivery cost?", "It is free for parcels under 2 kg.", False),
        ("How far is the station?", "A 10-minute walk.", False),
        ("How hot is the sauna?", "80°C, for 2 hours.", False),
        ("How heavy is it?", "Very.", False),
        ("What does the price cover?", "3 days of hire.", False),
    ],
)
def test_only_a_plainly_different_unit_is_wrong(question, answer, wrong):
    assert gives_wrong_quantity(question, answer) is wrong
