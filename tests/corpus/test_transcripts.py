"""Transcripts, saved chats and subtitles keep every speaker, and gain none."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlg_refexp import RefexpError
from nlg_refexp.corpus import transcript

NAMES = [
    *["Bo (Guest)", "Park, Bo", "Bo 🌻", "+44 7700 900123", "+1 (555) 010-0199", "Dr. Bo Park Jr.", "bo_99", "王伟"],
    *["Bo Park (she/her)", "Bo [Acme]", "Bo | Acme sales", "bo@example.com", "Maria de la Cruz", "Speaker 2", "He Wei"],
    *["Sales rep", "Bo's iPhone", "SPEAKER_01", "Will", "José Ángel O’Neil-Díaz", "Mum & Dad", "B"],
    "you",
]
LAYOUTS = {
    "plain": "{name}: {text}",
    "words beneath": "{name}:\n{text}",
    "bold": "**{name}:** {text}",
    "time first": "8:4{n} p.m. - {name}: {text}",
    "time after": "{name} (00:0{n}:10): {text}",
    "span of time": "[00:0{n}:00 - 00:0{n}:09] {name}: {text}",
    "log": "2027-03-04T10:0{n}:00Z {name}: {text}",
    "WhatsApp on Android": "3/4/27, 9:0{n}\u202fPM - {name}: {text}",
    "WhatsApp on iOS": "\u200e[04.03.27, 21:0{n}:11] ~\u202f\u202a{name}\u202c: {text}",
    "WhatsApp in Finland": "4.3.2027 21.0{n} - {name}: {text}",
    "WhatsApp on the web": "[21:0{n}, 04/03/2027] {name}: {text}",
    "Zoom chat": "10:0{n}:11 From {name} to Everyone:\n\t{text}",
    "older Zoom chat": "10:0{n}:11\t From  {name} : {text}",
    "Zoom recording's chat": "00:0{n}:11\t{name}:\t{text}",
    "Zoom captions": "[{name}] 10:0{n}:11\n{text}\n",
    "Teams transcript": "{name}   0:0{n}\n{text}\n",
    "older Teams transcript": "0:0:{n}.0 --> 0:0:{n}.50\n{name}\n{text}",
    "Slack on one line": "{name} [10:0{n} AM] {text}",
    "Teams chat": "[3/4 10:0{n} AM] {name}\n{text}",
    "Slack": "{name}  [10:0{n} AM]\n{text}\n",
    "Slack with the time beneath": "{name}\n  10:0{n} AM\n{text}",
    "Discord": "{name} — Today at 10:0{n} AM\n{text}",
    "Telegram": "{name}, [4 Mar 2027 at 10:0{n}]\n{text}\n",
    "WebVTT voices": "id-{n}\n00:0{n}.000 --> 00:0{n}.500 align:start\n<v {name}>{text}</v>\n",
    "WebVTT names": "{n}\n00:00:0{n}.000 --> 00:00:0{n}.500\n{name}: {text}\n",
    "SRT": "{n}\n00:00:0{n},000 --> 00:00:0{n},500\n{name}: {text}\n",
}
TEXTS = ["Hello there.", "See you at 10:30", "Yes: the red one.", "Fine"]


def turns(text, suffix=""):
    return [(utterance.speaker, utterance.text) for utterance in transcript.parse(text, suffix).utterances]


def written(layout, said):
    lines = [LAYOUTS[layout].format(n=n, name=name, text=text) for n, (name, text) in enumerate(said, 1)]
    return ("WEBVTT\n\nNOTE made by hand\n\n" if "WebVTT" in layout else "") + "\n".join(lines)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_speaker_is_kept(layout):
    for name in NAMES if "VTT" in layout or layout == "SRT" else [*NAMES, "Bo <bo@example.com>"]:  # a tag, in a cue
        for order in (["Ann", name, "Ann", name], [name, "Ann", "Cy", "Ann"]):
            said = list(zip(order, TEXTS, strict=True))
            assert turns(written(layout, said)) == said


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if name != "WebVTT voices"])
@pytest.mark.parametrize(
    "line",
    [
        *["Note: it is used.", "P.S.: bring cash", "Price: $150", "Step 2: pay", "The thing is: no.", "Two options:"],
        *["https://example.com/a", "At 10:30 then", "Thanks :)", "1: the red one", "Sold already. Sorry: my fault"],
    ],
)
def test_no_speaker_is_made_of_a_line_inside_a_turn(layout, line):
    said = [("Ann", f"A rug.\n{line}"), ("Bo", "Good."), ("Ann", f"A lamp.\n{line}"), ("Bo", "No.")]
    assert turns(written(layout, said)) == [(name, text.replace("\n", " ")) for name, text in said]


def test_a_field_that_takes_turns_is_a_speaker():
    text = "Subject: Rugs\nDate: 4 March\n\nAnn: Hello.\nBo: Hi.\nAnn: Well?"
    assert [name for name, _ in turns(text)] == ["Ann", "Bo", "Ann"]
    text = "Tester: Which?\nSubject: The red one.\nTester: Sure?\nSubject: Yes."
    assert [name for name, _ in turns(text)] == ["Tester", "Subject"] * 2


def test_a_chat_keeps_what_its_messages_quote_and_drops_the_apps_notices():
    text = """3/4/27, 9:00 - Messages and calls are end-to-end encrypted.
3/4/27, 9:01 - Ann: She wrote
Cy: no thanks
3/4/27, 9:02 - Ann changed the subject to: Rugs
3/4/27, 9:03 - Cy left
3/4/27, 9:04 - 🌻: Pity"""
    assert turns(text) == [("Ann", "She wrote Cy: no thanks"), ("🌻", "Pity")]


def test_long_wrapped_turns_keep_their_speakers():
    text = "".join(f"{name}: Well,\n" + "and so on\n" * 9 for name in ("Ann", "Bo", "Ann"))
    assert [name for name, _ in turns(text)] == ["Ann", "Bo", "Ann"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("1: Hi.\n2: Hello.\n1: Well?\n2: No.", "1212"),
        ("1. A: Hi.\n2. B: Hello.\n3. A: Well?", "ABA"),
        ("[10:02]: A: Hi.\n[10:03]: B: Hello.", "AB"),
        ("Q: Why?\nA: Because.", "QA"),
        ("甲：你好\n乙：你好", "甲乙"),  # noqa: RUF001
    ],
)
def test_short_labels(text, names):
    assert [name for name, _ in turns(text)] == list(names)


def test_an_odd_name_that_takes_turns_with_the_only_speaker_is_the_other():
    said = [("Ann", "Hi."), ("agent in charge", "Hello.")] * 2
    assert turns(written("plain", said)) == said


def test_the_captions_of_an_article_are_no_speakers():
    text = "Report: rugs sell\n" + ("They do.\n" * 9 + "Image: A. Lee\n") * 2
    assert {name for name, _ in turns(text)} == {None}


def test_irc():
    assert turns("[10:02] <ann> hi: all\n[10:03] <@bo> hello") == [("ann", "hi: all"), ("bo", "hello")]


def timed(text):
    return [(u.speaker, u.text, u.start, u.end) for u in transcript.parse(text).utterances]


def test_webvtt_has_times_and_several_voices_to_a_cue():
    text = """WEBVTT

00:01.250 --> 00:02.000
<v.loud Ann>I have a <i>red</i></v>

00:02.000 --> 00:03.000
<v Ann>rug &amp; a
lamp.</v> <v Bo>Good.</v>

01:00:04.000 --> 01:00:05.500
[door closes]
"""
    assert timed(text) == [
        ("Ann", "I have a red rug & a lamp.", 1.25, 3),
        ("Bo", "Good.", 2, 3),
        (None, "[door closes]", 3604, 3605.5),
    ]


def test_in_srt_a_name_holds_until_the_speaker_changes():
    cues = ["{\\an8}ANN: Hello.", "It costs", "150", "", "- Really?\n- Yes."]
    text = "\r\n".join(f"{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{cue}\n" for n, cue in enumerate(cues, 1))
    assert timed("\n" + text) == [
        ("ANN", "Hello.", 1, 1.9),
        ("ANN", "It costs", 2, 2.9),
        ("ANN", "150", 3, 3.9),
        (None, "Really?", 5, 5.9),
        (None, "Yes.", 5, 5.9),
    ]


def test_rolling_captions_give_each_line_once():
    cues = [" \nhello<00:00:01.500><c> all</c>", "hello all\n ", "hello all\ntoday<00:00:03.500><c> rugs</c>"]
    text = "WEBVTT\nKind: captions\n\n" + "".join(
        f"00:00:0{n}.000 --> 00:00:0{n}.900\n{cue}\n\n" for n, cue in enumerate(cues, 1)
    )
    assert turns(text) == [(None, "hello all"), (None, "today rugs")]


@pytest.mark.parametrize(
    ("text", "suffix", "message"),
    [
        ("Ann: Hi", ".vtt", "should begin with WEBVTT"),
        ("Ann: Hi", ".srt", "should begin with a cue's number"),
        ("WEBVTT\n", "", "no cue with words"),
        ("WEBVTT\n\n00:01.000 -> 00:02.000\nHi\n\n00:03.000 --> 00:04.000\nHo", "", "line 3: this cue can't be read"),
        ("1\n00:00:01,000 --> 00:00:02,000\nHi\n\n2\n00:00:03 --> 00:00:04\nHo", "", "line 6: this cue can't be read"),
        ("WEBVTT\n\n00:01.000 --> 00:02.000\n" + "word\n" * 30_000, "", "longer than the limit"),
    ],
    ids=range(6),
)
def test_damaged_subtitles_are_refused(text, suffix, message):
    with pytest.raises(RefexpError, match=message):
        transcript.parse(text, suffix)


@given(
    st.sampled_from(list(LAYOUTS)),
    st.lists(st.tuples(st.sampled_from(NAMES), st.sampled_from(TEXTS)), min_size=3, max_size=9),
)
def test_any_order_of_speakers_is_read_back(layout, said):
    assert turns(written(layout, said)) == said


def test_annotating_subtitles_keeps_their_times(cli, tmp_path):
    (tmp_path / "call.srt").write_text(written("SRT", [("Ann", "I have a red rug."), ("Bo", "Good.")]))
    (tmp_path / "stock.csv").write_text("id,type,color\na,rug,red\n")
    draft = cli("annotate", tmp_path / "call.srt", "--catalog", tmp_path / "stock.csv").out
    assert "items: [a]" in draft
    assert "end: 2.5" in draft


def test_an_accent_with_no_letter_under_it_is_read_past(cli, tmp_path):
    (tmp_path / "call.txt").write_text("Ann: \u0300 I have a red rug.\nBo: İyi.", encoding="utf-8")
    (tmp_path / "stock.csv").write_text("id,type,color\na,rug,red\n")
    assert "items: [a]" in cli("annotate", tmp_path / "call.txt", "--catalog", tmp_path / "stock.csv").out
