"""The training task of each network in `networks.SPECS`. Unlike that module, this one needs torch."""

from pulpseg.learn.duan import tasks as duan
from pulpseg.learn.surroundings import tasks as surroundings
from pulpseg.learn.train import tasks as volume

TASKS = volume.TASKS | surroundings.TASKS | duan.TASKS
