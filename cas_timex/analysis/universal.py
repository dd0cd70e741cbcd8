"""Converting the dependency trees of other tools to the conventions of UD version 2."""

from cas_timex.analysis.morphology import MorphologicalFeatures

# From Stanford, ClearNLP and UD version 1. Whether a modifier is `nmod` or `obl` is settled later, by its head.
_RENAMED = {
    "abbrev": "appos", "acomp": "xcomp", "agent": "prep", "attr": "xcomp", "auxpass": "aux", "complm": "mark",
    "csubjpass": "csubj", "dative": "iobj", "dobj": "obj", "infmod": "acl", "intj": "discourse", "mwe": "fixed",
    "name": "flat", "neg": "advmod", "nn": "compound", "npadvmod": "tmod", "nsubjpass": "nsubj", "num": "nummod",
    "number": "compound", "oprd": "xcomp", "partmod": "acl", "poss": "nmod", "possessive": "case", "preconj": "cc",
    "predet": "det", "prepc": "advcl", "prt": "compound", "purpcl": "advcl", "quantmod": "advmod", "rcmod": "acl",
    "relcl": "acl", "vmod": "acl",
}  # fmt: skip
_NOMINAL_POS = frozenset({"NOUN", "PROPN", "PRON", "NUM", "DET"})
_NOMINAL_MODIFIERS = frozenset({"prep", "pobj", "pcomp", "tmod"})


def get_base_relation(label: str | None) -> str:
    """The label without a subtype (`obl:tmod`) or a collapsed word (`prep_on`), under its UD name if it has one."""
    base = (label or "dep").lower().partition(":")[0].partition("_")[0]
    return _RENAMED.get(base, base)


def break_cycles(heads: list[int]) -> None:
    """Set one head in each cycle to -1."""
    reached_from = [-1] * len(heads)
    for start in range(len(heads)):
        node = start
        while node >= 0 and reached_from[node] < 0:
            reached_from[node] = start
            node = heads[node]
        if node >= 0 and reached_from[node] == start:
            heads[node] = -1


def promote_content_heads(features: list[MorphologicalFeatures], heads: list[int], relations: list[str]) -> None:
    """Turn a tree with base relations, in place, into one that content words head."""
    if not _NOMINAL_MODIFIERS.isdisjoint(relations):
        _demote_prepositions(features, heads, relations)
    for index, relation in enumerate(relations):
        if relation == "nmod" and (head := heads[index]) >= 0 and "VERB" in features[head]:
            relations[index] = "obl"
        elif relation == "cc" and 0 <= (head := heads[index]) < index:
            conjuncts = (i for i in range(index, len(heads)) if heads[i] == head and relations[i] == "conj")
            heads[index] = next(conjuncts, head)


def _demote_prepositions(features: list[MorphologicalFeatures], heads: list[int], relations: list[str]) -> None:
    clauses = set()
    demoted = set()
    # From the left, so that in "until after Friday" each preposition passes its head on to the next word.
    for index in range(len(heads)):
        if relations[index] not in ("pobj", "pcomp") or (preposition := heads[index]) < 0 or preposition in demoted:
            continue
        is_clause = relations[index] == "pcomp" and "VERB" in features[index]
        heads[:] = [index if head == preposition else head for head in heads]
        heads[index], heads[preposition] = heads[preposition], index
        relations[index], relations[preposition] = relations[preposition], "mark" if is_clause else "case"
        demoted.add(preposition)
        if is_clause:
            clauses.add(index)
    for index, head in enumerate(heads):
        if relations[index] in _NOMINAL_MODIFIERS:
            modifies_noun = head >= 0 and not _NOMINAL_POS.isdisjoint(features[head])
            if index in clauses:
                relations[index] = "acl" if modifies_noun else "advcl"
            else:
                relations[index] = "nmod" if modifies_noun else "obl"
