"""URLs, e-mail addresses, host names and file paths."""

import re
from collections.abc import Iterator

from cas_timex.analysis.sections import Section, SectionKind

_MAX_PREFIX_LENGTH = 200
_TOP_LEVEL_DOMAINS = (
    "com|org|net|edu|gov|mil|int|io|dev|app|info|biz|ai|cloud|local|internal|uk|de|fr|eu|ca|au|ch|nl|jp"
)
_EXTENSIONS = "pdf|docx?|xlsx?|pptx?|html?|txt|md|csv|json|xml|ya?ml|toml|log|zip|gz|png|jpe?g|gif|py|rs|js|sh|sql|wpd"
#: The rest of a word from the first character that only an address is likely to have inside.
_TRIGGER = re.compile(r"[@/\\.](?:(?<!\.)|(?=[a-z]{2}))\S+")
#: The text of a Markdown link that only repeats the number in its URL: "[#1187](...)".
_NUMBERED_LINK = re.compile(r"\[[\w/-]{0,80}+#\d++\](?=\()")
_ADDRESS = re.compile(
    rf"""(?<![\w.+/\\-]) (?:
        (?: [a-zA-Z][a-zA-Z+]{{1,15}}:// | www\. | mailto: ) [^<>"|\])]* [\w/=]
      | [\w.+'-]{{1,64}}+ @ (?:[\w-]++\.)+ [a-zA-Z]{{2,}} (?:@\w+)*
      | [^\W\d][\w'-]*+ (?:/[\w&-]++)++ (?:@\w+)+                                      # Lotus Notes
      | (?:[\w-]++\.){{1,9}} (?:{_TOP_LEVEL_DOMAINS}) \b (?::\d+)? (?:/ [^<>"|\])]* [\w/=])?
      | (?:[a-z\d-]{{2,}}+\.){{2,9}} [a-z]{{2,}} \b (?::\d+)?                            # three labels are enough
      | (?: (?:~|\.\.?)?/ | [A-Z]:\\ | \\\\ ) \.?[^\W\d][\w.$-]*+ (?:[/\\][\w.$-]*\w)+
      | (?:[\w.-]++[/\\]){{0,20}} (?:[\w-]++\.){{1,9}} (?:{_EXTENSIONS}) \b
    )""",
    re.VERBOSE,
)


def find_addresses(text: str) -> Iterator[Section]:
    yield from (Section(*link.span(), SectionKind.ADDRESS) for link in _NUMBERED_LINK.finditer(text))
    for trigger in _TRIGGER.finditer(text):
        prefix = text[max(trigger.start() - _MAX_PREFIX_LENGTH, 0) : trigger.start() + 1].rsplit(None, 1)[-1]
        for address in _ADDRESS.finditer(text, trigger.start() + 1 - len(prefix), trigger.end()):
            yield Section(*address.span(), SectionKind.ADDRESS)
