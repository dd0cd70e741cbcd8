"""Cross-validated accuracy of the event links on a TimeML corpus, and the training of their weights.

python -m benchmarks.events CORPORA/tbaq [--output models/en/default/relations.json]
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from cas_timex import Pipeline
from cas_timex.analysis.clause import find_governing_verb
from cas_timex.cas.sentences import Sentences
from cas_timex.core.safe_xml import parse_xml
from cas_timex.formats import read_corpus
from cas_timex.formats.inline import flatten_element
from cas_timex.scoring.adagrad import fit_weights, make_instance
from cas_timex_engines.relations.event_features import (
    SentenceTree,
    list_context_features,
    list_null_features,
    list_options,
    list_placement_features,
)
from cas_timex_engines.relations.events import EventRanker, EventWeights, find_events, pair_with_trees
from cas_timex_engines.relations.mention import TaggedMention, read_mentions

_FOLD_COUNT = 5
_RATE, _EPOCHS, _DECAY, _MIN_WEIGHT = 0.07, 5, 0.003, 0.005
_DAMPING = 0.3
# Mentions without a link give only negative instances, so one in this many is enough.
_UNLINKED_STEP = 5
_TARGET = 0.8


class LabelledMention(NamedTuple):
    mention: TaggedMention
    tree: SentenceTree
    #: The tokens of the events of its sentence that a TLINK joins it to.
    linked: set[int]
    #: The tokens of all events of its sentence.
    events: set[int]


class LabelledDocument(NamedTuple):
    mentions: list[LabelledMention]
    #: How often each word occurs, and how often as an event.
    word_counts: Counter[str]
    event_counts: Counter[str]


def read_labelled_documents(paths: Sequence[Path]) -> list[LabelledDocument]:
    pipeline = Pipeline("structure,tokenizer,syntax,candidates", language="en")
    return [read_labelled_document(path, pipeline) for path in paths]


def read_labelled_document(path: Path, pipeline: Pipeline) -> LabelledDocument:
    (document,) = read_corpus([path])
    root = parse_xml(path.read_bytes(), str(path))
    _, elements = flatten_element(next(root.iter("TEXT")), ("TIMEX3", "EVENT"))
    event_ids = {instance.get("eiid"): instance.get("eventID") for instance in root.iter("MAKEINSTANCE")}
    event_spans = {element.get("eid"): (begin, end) for element, begin, end in elements if element.tag == "EVENT"}
    links = {
        (link.get("timeID") or link.get("relatedToTime"), event_ids.get(link.get(attribute)))
        for link in root.iter("TLINK")
        for attribute in ("eventInstanceID", "relatedToEventInstance")
        if link.get(attribute)
    }
    timex_ids = {(begin, end): element.get("tid") for element, begin, end in elements if element.tag == "TIMEX3"}
    cas = pipeline.to_cas(document)
    pipeline.process(cas)
    sentences, mentions = Sentences(cas), []
    for mention, tree in pair_with_trees(read_mentions(cas, pipeline.settings)):
        events = {event_id: mention.sentence.find_tokens(*span) for event_id, span in event_spans.items()}
        timex_id = timex_ids[mention.begin, mention.end]
        linked = {token for event_id, tokens in events.items() if (timex_id, event_id) in links for token in tokens}
        mentions.append(LabelledMention(mention, tree, linked, {token for span in events.values() for token in span}))
    event_begins = {begin for begin, _ in event_spans.values()}
    words = [
        (word.lower(), begin in event_begins)
        for sentence in sentences.filter_by_words(lambda _: True)
        for word, begin, features in zip(sentence.words, sentence.begins, sentence.features, strict=True)
        if word[0].isalpha() and not features.isdisjoint(("NOUN", "PROPN", "ADJ", "VERB"))
    ]
    return LabelledDocument(
        mentions, Counter(word for word, _ in words), Counter(w for w, is_event in words if is_event)
    )


def classify_words(word_counts: Counter[str], event_counts: Counter[str], words: Iterator[str]) -> dict[str, int]:
    """Return the event class of each of `words` for which the counts give evidence."""
    return {
        word: sum(event_counts[word] / word_counts[word] > share for share in (0.03, 0.25, 0.55))
        for word in words
        if event_counts[word] or word_counts[word] >= 3
    }


def train_weights(documents: Sequence[LabelledDocument]) -> EventWeights:
    word_counts, event_counts = Counter[str](), Counter[str]()
    for document in documents:
        word_counts.update(document.word_counts)
        event_counts.update(document.event_counts)
    instances = []
    for mentions, own_words, own_events in documents:
        # A document's own counts would make the classes look more reliable than they are on new text.
        other_words = Counter({word: word_counts[word] - count for word, count in own_words.items()})
        other_events = Counter({word: event_counts[word] - own_events[word] for word in own_words})
        classes = classify_words(other_words, other_events, iter(own_words))
        for index, (mention, tree, linked, events) in enumerate(mentions):
            if not linked and index % _UNLINKED_STEP:
                continue
            options: dict[int | None, list[str]] = {None: list_null_features(mention)}
            for token, placement in list_options(tree, mention, classes).items():
                context_features = list_context_features(tree, mention, token, placement, classes)
                options[token] = list_placement_features(placement) + context_features
            # The corpus omits many links, so a mention without one may date any event, or none.
            correct: set[int | None] = {*linked} or {None, *events}
            groups = [[("", tuple(features))] for features in options.values()]
            instances.append(make_instance(groups, [token in correct for token in options]))
    weights = fit_weights(
        list(filter(None, instances)), _RATE, _EPOCHS, _DECAY, min_magnitude=_MIN_WEIGHT, damping=_DAMPING
    )
    return EventWeights(weights.get("", {}), classify_words(word_counts, event_counts, iter(word_counts)))


def cross_validate(documents: Sequence[LabelledDocument]) -> Mapping[str, list[bool]]:
    """Return for each method whether it is right on each mention that has a link within its sentence."""
    results: dict[str, list[bool]] = {"nearest verb above": [], "syntactic rule": [], "learned": []}
    for fold in range(_FOLD_COUNT):
        rest = [document for index, document in enumerate(documents) if index % _FOLD_COUNT != fold]
        ranker = EventRanker(train_weights(rest))
        for document in documents[fold::_FOLD_COUNT]:
            mentions = [labelled.mention for labelled in document.mentions]
            by_rule, by_model = dict(find_events(mentions, None)), dict(find_events(mentions, ranker))
            for mention, _, linked, _ in filter(lambda labelled: labelled.linked, document.mentions):
                verb = find_governing_verb(mention.sentence, mention.head)
                choices = verb.token if verb else None, by_rule.get(mention), by_model.get(mention)
                for outcomes, token in zip(results.values(), choices, strict=True):
                    outcomes.append(token in linked)
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description="Cross-validate the event links, and optionally train their weights.")
    parser.add_argument("corpus", type=Path, help="a directory of TimeML files with TLINKs")
    parser.add_argument("--output", type=Path, help="write the weights learned from the whole corpus to this file")
    arguments = parser.parse_args()
    documents = read_labelled_documents(sorted(arguments.corpus.glob("*.tml")))
    for method, outcomes in cross_validate(documents).items():
        print(f"{method:20}{sum(outcomes) / len(outcomes):6.1%} of {len(outcomes)} mentions (target {_TARGET:.0%})")
    if arguments.output:
        arguments.output.write_bytes(msgspec.json.encode(train_weights(documents), order="sorted") + b"\n")


if __name__ == "__main__":
    main()
