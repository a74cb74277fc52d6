"""Training a role labeller in the parser's loop."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from xlparse.encoder.batching import length_batches
from xlparse.srl.config import NO_ROLE, RoleRecord, RoleSettings
from xlparse.srl.network import RoleNetwork, instances_of
from xlparse.srl.prediction import RoleCorpus, check_tags, predict_roles
from xlparse.srl.scores import count_roles, role_f1
from xlparse.training.loop import Loop
from xlparse.training.preparation import feature_sample
from xlparse.training.schedule import TARGET, Step, with_rates


class RoleObjective(nn.Module):
    def __init__(
        self, train: Sequence[RoleCorpus], dev: Sequence[RoleCorpus], settings: RoleSettings
    ) -> None:
        super().__init__()
        self.settings, self.dev = settings, dev
        self.sentences = [labelled for corpus in train for labelled in corpus.sentences]
        self.features = [features for corpus in train for features in corpus.features]
        self.languages = [corpus.language for corpus in train for _ in corpus.sentences]
        if settings.network.tags:
            check_tags(self.sentences)
        roles = {r for s in self.sentences for p in s.propositions for r in p.arguments.values()}
        record = RoleRecord(
            features=self.features[0].shape[1:],
            settings=settings.network,
            languages=list(dict.fromkeys(self.languages)),
            tags=sorted({tag for labelled in self.sentences for tag in labelled.tags}),
            roles=[NO_ROLE, *sorted(roles)],
        )
        self.role_ids = {role: n for n, role in enumerate(record.roles)}
        self.network = RoleNetwork(record)
        self.network.inputs.fit(feature_sample(self.features))

    def plan(self) -> list[list[Step]]:
        """A batch holds one language, so that its weights are generated once."""
        random, epochs = np.random.default_rng(self.settings.seed), []
        lengths = np.array([len(labelled.sentence) for labelled in self.sentences])
        groups = [
            np.flatnonzero(np.array(self.languages) == c) for c in self.network.record.languages
        ]
        for _ in range(self.settings.epochs):
            batches = [
                group[batch].tolist()
                for group in groups
                for batch in length_batches(
                    lengths[group].tolist(), self.settings.batch_words, random
                )
            ]
            epochs.append([(TARGET, batches[n], False) for n in random.permutation(len(batches))])
        return with_rates(epochs, self.settings.warmup)

    def forward(self, step: Step) -> dict[str, Tensor]:
        network, sentences = self.network, [self.sentences[n] for n in step.sentences]
        vectors = network.read(sentences, [self.features[n] for n in step.sentences])
        instances = instances_of(sentences)
        is_predicate = vectors.new_zeros(len(vectors))
        is_predicate[[start + word for start, _, word in instances]] = 1
        loss = binary_cross_entropy_with_logits(network.finder(vectors)[:, 0].float(), is_predicate)
        if not instances:
            return {"loss": loss}
        unseen = torch.rand(()) < self.settings.language_dropout
        table = network.tensor(instances)
        scores = network(vectors, table, None if unseen else self.languages[step.sentences[0]])
        wanted = np.zeros(scores.shape[:2], np.int64)
        for column, proposition in enumerate(p for s in sentences for p in s.propositions):
            for word, role in proposition.arguments.items():
                wanted[word, column] = self.role_ids[role]
        return {"loss": loss + network.crf(scores, network.tensor(wanted), table[:, 1]).mean()}

    def validate(self) -> dict[str, float]:
        gold = [labelled for corpus in self.dev for labelled in corpus.sentences]
        found = [
            labelled for corpus in self.dev for labelled in predict_roles(self.network, corpus)
        ]
        return {"dev_f1": role_f1(count_roles(gold, found))}


def role_trainer(
    train: Sequence[RoleCorpus], dev: Sequence[RoleCorpus], settings: RoleSettings
) -> Loop[RoleNetwork]:
    torch.manual_seed(settings.seed)
    objective = RoleObjective(train, dev, settings)
    return Loop(objective, objective.network, objective.plan(), settings, "dev_f1")
