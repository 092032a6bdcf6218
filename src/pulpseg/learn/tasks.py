"""The training task of each network in `networks.SPECS`. Unlike that module, this one needs torch."""

from pulpseg.learn.duan import tasks as duan
from pulpseg.learn.train import tasks as volume

TASKS = volume.TASKS | duan.TASKS
