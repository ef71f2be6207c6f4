"""Trains the word vectors behind `counsel ask`. They start from a pretrained encoder's, which Counsel never runs.

A line of `questions/sentences.tsv` gives a dossier, a sentence's hash, and two questions in each language that it
answers.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import numpy as np
import torch
from sentence_transformers import SentenceTransformer

from counsel.analysis import Passage
from counsel.language import LANGUAGES, Language, lexicon
from counsel.questions.subjects import listed
from counsel.questions.vectors import HEADING, unit
from counsel.questions.wording import keys_of, thesaurus, tokens_in, tokens_of
from counsel.reader.arrays import Arrays, Floats
from training import corpus
from training.sheets import files_in

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_DIMENSIONS, _EPOCHS, _BATCH, _SHARPNESS, _DROPPED = 192, 9, 2048, 10, 0.2
_LEAST_TEXTS = 3
_REAL = 3  # what a pair from real paper counts for
_EXAMPLES_A_QUESTION = 4

Words = dict[str, float]  # by key, what each counts for
Pair = tuple[Words, Words, str]  # a question, an answer, and a name for what they are about


def train_vectors(data: Path) -> Arrays:
    pairs = [*_real_pairs(data)] * _REAL + [*_subject_pairs()]
    spellings = _spellings(data)
    return _arrays(list(spellings), _tuned(list(spellings), _pretrained(spellings, pairs), pairs))


def _asked(text: str, language: Language) -> Words:
    return dict.fromkeys(keys_of(tokens_in(text, language)), 1)


def _said(passage: Passage) -> Words:
    headings, own = (keys_of(tokens_of(words, passage.language)) for words in (passage.headings, passage.words))
    return dict.fromkeys(headings, HEADING) | dict.fromkeys(own, 1)


def _rows() -> list[list[str]]:
    lines = (Path(__file__).with_name("questions") / "sentences.tsv").read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines]


def _real_pairs(data: Path) -> Iterator[Pair]:
    for folder, rows in groupby(_rows(), lambda row: row[0]):
        passages = {
            corpus.sentence_hash(analysis.document, passage.position): passage
            for analysis in corpus.dossier_of(files_in(data / folder)).analyses
            for passage in analysis.passages
        }
        for _, digest, *questions in (row for row in rows if row[1] in passages):
            for place, question in enumerate(questions):
                yield _asked(question, LANGUAGES[place // 2]), _said(passages[digest]), digest


def _subject_pairs() -> Iterator[Pair]:
    """A subject's questions go with its usual wording, and with the written examples of its term."""
    random, examples = np.random.default_rng(0), defaultdict(list)
    for sample in (corpus.example(*block) for block in corpus.blocks() if random.random() < 0.4):
        for passage, marks in sample.marks.items():
            for term in (term for term, mark in marks.items() if mark != "~"):
                examples[term].append(_said(passage))
    for name in lexicon("subjects", "en"):
        for language in LANGUAGES:
            for question in listed(name, "asked", language):
                answers = [_asked(" ".join(random.choice(listed(name, "drafted", its), 4)), its) for its in LANGUAGES]
                answers += [examples[name][at] for at in random.permutation(len(examples[name]))[:_EXAMPLES_A_QUESTION]]
                yield from ((_asked(question, language), answer, name) for answer in answers)


def _spellings(data: Path) -> dict[str, str]:
    """The commonest spelling of each word that is asked about, or that several contracts have."""
    ours = [(words, language) for _, words, language in thesaurus()]
    ours += [(question, LANGUAGES[at // 2]) for row in _rows() for at, question in enumerate(row[2:])]
    ours += [(" ".join(one.values()), its) for its in LANGUAGES for one in lexicon("subjects", its).values()]
    papers = (
        paper for folder in {row[0] for row in _rows()} for paper in corpus.dossier_of(files_in(data / folder)).papers
    )
    theirs = [(paper.document.text, paper.document.language) for paper in papers]
    counts: Counter[tuple[str, Language]] = Counter()
    for texts, weight in ((ours, _LEAST_TEXTS), (theirs, 1)):
        for text, language in texts:
            counts.update({(word, language): weight for word in re.findall(r"[^\W\d_]{2,}", text.lower())})
    common = sorted((-count, word, its) for (word, its), count in counts.items() if count >= _LEAST_TEXTS)
    return dict(sorted({key: word for _, word, its in reversed(common) for key in _asked(word, its)}.items()))


def _pretrained(spellings: dict[str, str], pairs: list[Pair]) -> Floats:
    """Whitened a little, and the longer the rarer the word."""
    vectors = SentenceTransformer(ENCODER).encode(list(spellings.values()), batch_size=256, normalize_embeddings=True)
    left, sizes, _ = np.linalg.svd(vectors - vectors.mean(axis=0), full_matrices=False)
    uses = Counter(key for pair in pairs for words in pair[:2] for key in words)
    rarity = np.log(len(pairs) / np.array([uses[key] + 30 for key in spellings]))
    return np.asarray(unit(left[:, :_DIMENSIONS] * sizes[:_DIMENSIONS] ** 0.5) * rarity[:, None] / rarity.mean())


def _tuned(keys: list[str], start: Floats, pairs: list[Pair]) -> Floats:
    """Each question must pick its answer out of its batch. A shared map lets words that no pair has learn too."""
    torch.manual_seed(0)
    places, base = {key: place for place, key in enumerate(keys)}, torch.tensor(start, dtype=torch.float32)
    own, shared = torch.zeros_like(base, requires_grad=True), torch.eye(_DIMENSIONS, requires_grad=True)
    optimiser = torch.optim.AdamW([{"params": [own], "lr": 4e-3, "weight_decay": 1}, {"params": [shared], "lr": 1e-3}])
    names = torch.tensor(np.unique([name for *_, name in pairs], return_inverse=True)[1])

    def encoded(texts: list[Words]) -> torch.Tensor:
        known = [[(places[key], weight) for key, weight in words.items() if key in places] for words in texts]
        rows, weights = (torch.tensor([one[part] for words in known for one in words]) for part in (0, 1))
        starts = torch.tensor(np.cumsum([0, *map(len, known[:-1])]))
        weights = weights * (torch.rand(len(weights)) > _DROPPED)
        sums = torch.nn.functional.embedding_bag(
            rows, base + own, starts, mode="sum", per_sample_weights=weights.float()
        )
        return torch.nn.functional.normalize(sums @ shared)

    for _ in range(_EPOCHS):
        for batch in torch.randperm(len(pairs)).split(_BATCH):
            questions, answers = (encoded([pairs[at][side] for at in batch]) for side in (0, 1))
            is_kin = (names[batch, None] == names[batch]) & ~torch.eye(len(batch), dtype=torch.bool)
            scores = (_SHARPNESS * questions @ answers.T).masked_fill(is_kin, -1e4)
            optimiser.zero_grad()
            (-scores.log_softmax(0) - scores.log_softmax(1)).diagonal().mean().backward()
            optimiser.step()
    return np.asarray(((base + own) @ shared).detach().numpy())


def _arrays(keys: list[str], vectors: Floats) -> Arrays:
    scale = np.abs(vectors).max(axis=1) / 31
    packed = np.frombuffer("\n".join(keys).encode(), np.uint8)
    return {"keys": packed, "vectors": np.rint(vectors / scale[:, None]).astype(np.int8), "scale": scale.astype("f4")}
