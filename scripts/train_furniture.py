"""Rebuilds models/furniture.yaml and models/furniture-paper.yaml: python scripts/train_furniture.py"""

from nlg_refexp import save_model
from nlg_refexp.learning import TrainingSettings, train
from nlg_refexp.storage.resources import DOMAINS, MODELS

CREDIT = "The project's own dialogues, model-written and model-labelled."
SETTINGS = {
    "furniture": TrainingSettings(without=("speaker-history",)),  # a bot's own history is only its earlier output
    "furniture-paper": TrainingSettings.paper(),
}

if __name__ == "__main__":
    for name, settings in SETTINGS.items():
        save_model(train(DOMAINS / "dialogues", settings=settings, credit=CREDIT), MODELS / f"{name}.yaml")
