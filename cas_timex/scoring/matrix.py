"""Building the sparse matrix that scikit-learn trains on.

`DictVectorizer` needs a dictionary for each row, and writes 64-bit indexes, which the L1 solver refuses.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count

import numpy as np
from scipy.sparse import csr_array

from cas_timex.scoring.scorer import FeatureGroup


def build_feature_matrix(rows: Iterable[Sequence[FeatureGroup]]) -> tuple[csr_array, list[tuple[str, str]]]:
    """Return the matrix of feature counts of `rows`, and the feature of each column."""
    next_column = count().__next__
    columns: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(next_column))
    indexes, row_starts = array("i"), array("i", [0])
    for groups in rows:
        for name, observations in groups:
            indexes.extend(map(columns[name].__getitem__, observations))
        row_starts.append(len(indexes))
    matrix = csr_array((np.ones(len(indexes)), np.asarray(indexes), np.asarray(row_starts)))
    matrix.sum_duplicates()
    features = [("", "")] * matrix.shape[1]
    for name, row in columns.items():
        for observation, column in row.items():
            features[column] = name, observation
    return matrix, features
