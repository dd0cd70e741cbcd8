"""A tiny, regular treebank, which a model can learn in seconds."""

from itertools import product

_WORDS = [
    ("PRON", "PRP", 2, "nsubj", ["We", "They", "She"]),
    ("VERB", "VBD", 0, "root", ["met", "left", "called"]),
    ("ADP", "IN", 4, "case", ["on", "before"]),
    ("PROPN", "NNP", 2, "obl", ["Friday", "Monday", "Sunday"]),
    ("PUNCT", ".", 2, "punct", ["."]),
]
TAGS = [word[1] for word in _WORDS]
HEADS = [word[2] - 1 for word in _WORDS]
RELATIONS = [word[3] for word in _WORDS]
SENTENCES = list(product(*(word[4] for word in _WORDS)))


def format_conllu():
    lines = []
    for words in SENTENCES:
        for index, (word, (upos, xpos, head, relation, _)) in enumerate(zip(words, _WORDS, strict=True), 1):
            misc = "SpaceAfter=No" if upos == "PROPN" else "_"
            lines.append(f"{index}\t{word}\t{word}\t{upos}\t{xpos}\t_\t{head}\t{relation}\t_\t{misc}")
        lines.append("")
    return "\n".join(lines) + "\n"
