"""Finds the English texts in C++, with a hole wherever a value goes into one."""

import ast
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?\*/|^\#[^\n]*|R"\(.*?\)"|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.\w*)'"""
    r"|\d[\w.']*|[A-Za-z_][\w:]*\w|::|[+=!<>]=|\+\+|\S",
    re.DOTALL | re.MULTILINE,
)
HOLE = r"<(?:text|number|words|player|title)>"
WORD = "[A-Za-z][a-z]|^OK$"
FIELD = r"\{(\d*)(:[^{}]*)?\}"
#: What these are given is for programs and logs.
UNSEEN_CALLS = re.compile(
    r"assert|static_assert|sink|log_?|split|find\w*|starts_with|ends_with|write_head_line|note_place"
    r"|note_item|BeginChild|GetID|PushID|OpenPopup|begin_menu|begin_modal|panel|overlay|column|card"
    r"|SliderInt|getenv|lesson_puzzle|parse_turn|parse_rule"
)
SAME_TEXT_CALLS = {"std::string", "std::string_view", "capitalized", "lowercase"}
#: A value's own code tells which kind of hole it fills.
NUMBER_CODE = re.compile(r"(with_commas|std::to_string|rank_of)\(.*\)|[\w.>-]*\bsize\(\)")
PLAYER_CODE = re.compile(r"name_at\(")
TITLE_CODE = re.compile(r"\btitle\b")
USERS_CODE = re.compile(
    r"in_quotes|printable|\.string\(|\bname_?\b|source|server_|device|to_string\([^,]*rule|renderer"
    r"|place\(\)|\b(key|tag|ids|extension|kSignature|kHeading|kTicketHeading)\b"
)
#: A rule's name stands before this, and is not translated.
RULE_NOTATION = r"[BR]\d\S*|[\d/]{4,}"
KEY_NAME = r"((Ctrl|Shift)-)*(.|F\d+|Enter|Space|Escape|Tab|Backspace|Left|Right|Up|Down|End)"


@dataclass
class Group:
    """What stands between a pair of brackets."""

    bracket: str
    items: list["str | Group"] = field(default_factory=list)

    def __str__(self) -> str:
        return f"({''.join(map(str, self.items))})"


Items = list[str | Group]


@dataclass(frozen=True)
class Text:
    english: str
    plural: str = ""


def parse(source: str) -> Group:
    stack = [Group("{")]
    for token in TOKEN.findall(source):
        if token in "([{":
            group = Group(token)
            stack[-1].items.append(group)
            stack.append(group)
        elif token in ")]}":
            stack.pop()
        elif not token.startswith(("//", "/*", "#")):
            stack[-1].items.append(token)
    return stack[0]


def parts_between(items: Items, *separators: str) -> list[Items]:
    parts: list[Items] = [[]]
    for item in items:
        if item in separators:
            parts.append([])
        else:
            parts[-1].append(item)
    return parts


def literal_in(items: Items) -> str | None:
    tokens = [item for item in items if isinstance(item, str) and item[-1] in "\"'"]
    if not items or len(tokens) < len(items):
        return None
    return "".join(each[3:-2] if each[0] == "R" else ast.literal_eval(each) for each in tokens)


def hole_for(items: Items) -> str:
    code = "".join(map(str, items))
    if NUMBER_CODE.fullmatch(code):
        return "<number>"
    for kind, pattern in ("player", PLAYER_CODE), ("title", TITLE_CODE), ("text", USERS_CODE):
        if pattern.search(code):
            return f"<{kind}>"
    return "<words>"


def is_prose(text: str) -> bool:
    letters = re.sub(HOLE, "", text)
    is_key = all(re.fullmatch(KEY_NAME, word) for word in text.removesuffix(" Home").split())
    has_form = " " in text or text[:1].isupper() or text.startswith("##")
    return bool(re.search(WORD, letters)) and has_form and not is_key


def as_shown(text: str) -> Iterator[str]:
    """The catalog's entries for a text: it may be a control's name, or be joined to sentences."""
    text = text.removeprefix("##").partition("###")[0]
    # A command's tooltip has a hole for its key, and its words may be "In a menu|On a button".
    text = re.sub(rf"^({HOLE})?\.? (?=[A-Z])|(?<=\.) ?{HOLE}$", "", text)
    for part in re.split(r" \(\{\}\)\.?|\|", text):
        if re.search(WORD, re.sub(HOLE, "", part)):
            yield part.strip()


class Finder:
    """Collects `texts`: all that `tr` is given, and all others that read as prose."""

    def __init__(self, source: str) -> None:
        self.texts: list[Text] = []
        self.scan(parse(source).items)

    def scan(self, items: Items) -> None:
        for part in parts_between(items, ",", ";", "=", "+=", "return", "throw"):
            for text in filter(is_prose, self.spellings(part)):
                self.texts += map(Text, as_shown(text))

    def spellings(self, items: Items) -> list[str]:
        """Each text that an expression can give."""
        if "?" in items:
            start = items.index("?") + 1
            depths = itertools.accumulate((it == "?") - (it == ":") for it in items[start:])
            colon = start + next(at for at, depth in enumerate(depths) if depth < 0)
            return self.spellings(items[start:colon]) + self.spellings(items[colon + 1 :])
        parts = parts_between(items, "+")
        terms = [self.term(part) for part in parts]
        if parts[-1] == ["1"]:
            return ["<number>"]
        return ["".join(each) for each in itertools.product(*terms)]

    def term(self, items: Items) -> list[str]:
        if (literal := literal_in(items)) is not None:
            return [literal]
        match items:
            case [Group("(", inner)]:
                return self.spellings(inner)
            case [str(name), Group("(", inner)] if name in SAME_TEXT_CALLS:
                return self.spellings(inner)
            case ["fmt::format", Group("(", inner)]:
                return self.formatted(*parts_between(inner, ","))
        for before, group in itertools.pairwise(["", *items]):
            if isinstance(group, Group):
                self.call(before if isinstance(before, str) and group.bracket == "(" else "", group)
        return [hole_for(items)]

    def formatted(self, form: Items, *arguments: Items) -> list[str]:
        def spell(values: tuple[str, ...]) -> str:
            counter = itertools.count()

            def fill(found: re.Match[str]) -> str:
                value = values[int(found[1] or next(counter))]
                return "<number>" if found[2] else value

            return re.sub(FIELD, fill, literal_in(form) or "")

        return [spell(each) for each in itertools.product(*map(self.spellings, arguments))]

    def call(self, name: str, group: Group) -> None:
        name = name.rpartition("::")[2]
        arguments = parts_between(group.items, ",")
        literals = [literal_in(each) or "" for each in arguments]
        if UNSEEN_CALLS.fullmatch(name):
            return
        if not name and re.fullmatch(RULE_NOTATION, "".join(literals[1:2])):
            arguments = arguments[2:]
        elif name == "counted" and literals[1]:
            self.texts.append(Text(f"<number> {literals[1]}", f"<number> {literals[1]}s"))
            arguments = arguments[:1]
        elif name == "tr_count":
            self.texts.append(Text(literals[1], literals[2]))
            arguments = arguments[3:]
        elif name in ("tr", "draw") and literals[0]:
            self.texts.append(Text(literals[0].removeprefix("##")))
            arguments = arguments[1:]
        elif name == "tr":
            self.texts += [Text(it) for it in self.spellings(arguments[0]) if "<" not in it and it]
            arguments = []
        elif name == "narrate":
            arguments = arguments[1:]
        for each in arguments:
            self.scan(each)
