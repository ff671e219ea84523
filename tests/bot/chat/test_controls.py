import msgspec
import pytest

from bot.chat.controls import Control, Verb
from bot.storage.post_models import Post


@pytest.mark.parametrize(
    ("custom_id", "control"),
    [
        ("pick:7:31:c3", Control(Verb.PICK, 7, revision=31, detail="c3")),
        (
            "overdue:7:1780315200:wait 1",
            Control(Verb.OVERDUE, 7, turn_began=1780315200, detail="wait 1"),
        ),
        ("log:7:0:2", Control(Verb.LOG, 7, redraw=True, detail="2")),
        ("log:7::1", Control(Verb.LOG, 7, detail="1")),
        ("achieve:7:0:", Control(Verb.ACHIEVE, 7, menu_offset=0)),
        ("achieve:7:25:", Control(Verb.ACHIEVE, 7, menu_offset=25)),
    ],
)
def test_the_verb_says_what_the_number_in_an_id_means(custom_id, control):
    assert Control.read(custom_id) == control
    assert str(control) == custom_id


def test_a_queued_post_keeps_its_stored_field_names():
    stored, post = b'{"kind":"vote","revision":9}', Post("vote", subject=9)
    assert msgspec.json.decode(stored, type=Post) == post
    assert msgspec.json.encode(post) == stored
