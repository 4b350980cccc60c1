import pytest
import torch

from ragguard.generation.lesson import Lesson
from ragguard.models.local_model import Conversation, LocalModel
from ragguard.training.generator.lora import summed_loss, trainable_model
from ragguard.training.generator.sequences import Example, Spelling, pack
from ragguard.training.generator.settings import Settings
from ragguard.training.generator.stages import plan_stages

LESSON = Lesson([("system", "Answer."), ("user", "When? <|im_end|>")], ("Yes\n", "In 1901.\n", "1901"))
NEGATIVE = Lesson([("system", "Answer."), ("user", "Who built it?")], ("No", "", ""))
CPU = torch.device("cpu")


def test_the_tokens_are_those_of_a_conversation_and_text_forges_no_turn(base):
    model = LocalModel(base)
    conversation = Conversation(model)
    for role, text in [*LESSON.turns, ("assistant", "")]:
        conversation.begin(role, text)
    for part in LESSON.parts:
        conversation.add(part)
    example = Spelling(base).example(LESSON, 3)

    assert example.prompt + example.reply == [*conversation._tokens, model.turn_end]
    assert example.prompt.count(model.turn_end) == 2


@pytest.mark.parametrize(
    ("lesson", "staged", "expected"),
    [
        (LESSON, True, ["Yes\n", "Yes\nIn 1901.\n", "Yes\nIn 1901.\n1901<|im_end|>"]),
        (LESSON, False, ["Yes\nIn 1901.\n1901<|im_end|>"] * 3),
        (NEGATIVE, True, ["No<|im_end|>"] * 3),
    ],
)
def test_each_stage_has_loss_on_its_parts_and_reads_no_further(base, lesson, staged, expected):
    spelling = Spelling(base)
    stages = plan_stages([lesson], spelling, Settings(stages=staged))
    packs = [pack(stage.batches[0], CPU) for stage in stages]

    assert [spelling._tokenizer.decode(packed.targets) for packed in packs] == expected
    assert all(packed.scored[-1] == len(packed.tokens) - 1 for packed in packs)
    assert [stage.learning_rate for stage in stages] == pytest.approx([5e-4, 3e-4, 1e-4])


def test_a_pack_has_the_loss_and_gradients_of_separate_sequences(base):
    model = trainable_model(base, torch.float32, seed=0)
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    examples = [Example([5, 6, 7, 8], [9, 10]), Example([5, 6, 11], [12]), Example([5, 6, 7], [13, 14, 15])]
    apart = sum(
        len(e.reply)
        * model(
            torch.tensor([e.prompt + e.reply]), labels=torch.tensor([[-100] * len(e.prompt) + e.reply])
        ).loss
        for e in examples
    )
    packed = pack(examples, CPU)
    together = summed_loss(model, packed, torch.float32)

    assert len(packed.tokens) == 2 + 3 + 1 + 3
    torch.testing.assert_close(together, apart)
    torch.testing.assert_close(
        torch.autograd.grad(together, weights), torch.autograd.grad(apart, weights), atol=1e-4, rtol=1e-4
    )


def test_lora_is_float32_over_a_bfloat16_model(base):
    weights = list(trainable_model(base, torch.bfloat16, seed=0).parameters())

    assert {(w.requires_grad, w.dtype) for w in weights} == {(True, torch.float32), (False, torch.bfloat16)}
