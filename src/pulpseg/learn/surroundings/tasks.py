"""The training task of each network for what lies round the teeth."""

from pulpseg.learn.surroundings import jaws, lesions
from pulpseg.learn.train.tasks import SimulatedTask

TASKS = {
    "jaws": SimulatedTask(jaws.jaw_batch, jaws.jaw_losses, 4, jaws.draw_jaw_patches, jaws.score_jaws, seen=200),
    "lesions": SimulatedTask(
        lesions.lesion_batch, lesions.lesion_losses, 6, lesions.draw_apices, lesions.score_apex, seen=400
    ),
}
