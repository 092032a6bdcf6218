import numpy as np
import pytest

from pulpseg import InputError
from pulpseg.core.volume import signed_distance
from pulpseg.papers.gou.levelset import Settings, dirac, distance_force, evolve, heaviside


def ball(shape, radius, shift=0):
    return radius > np.linalg.norm(np.indices(shape).T - (np.array(shape) - 1) / 2 - shift, axis=-1).T


def test_the_start_is_a_signed_distance():
    np.testing.assert_allclose(signed_distance(np.array([0, 0, 1, 1, 1, 0], bool)), [-1.5, -0.5, 0.5, 1.5, 0.5, -0.5])


def test_the_heaviside_is_an_arctangent_and_dirac_its_slope():
    np.testing.assert_allclose(heaviside(np.array([-2.0, 0, 2]), 2), [0.25, 0.5, 0.75])
    phi = np.linspace(-3, 3, 601)
    np.testing.assert_allclose(np.gradient(heaviside(phi, 1.5), phi)[1:-1], dirac(phi, 1.5)[1:-1], atol=1e-4)


@pytest.mark.parametrize("shape", [(5, 6), (4, 3, 5)])
def test_the_distance_force_descends_its_energy(shape):
    def energy(phi):
        slopes = [np.diff(phi, axis=a, append=phi.take([-1], a)) for a in range(phi.ndim)]
        return ((np.sqrt(sum(slope**2 for slope in slopes)) - 1) ** 2).sum()

    phi, nudge = np.random.default_rng(0).normal(size=(2, *shape))
    slope = (energy(phi + 1e-6 * nudge) - energy(phi - 1e-6 * nudge)) / 2e-6
    assert slope == pytest.approx(-(distance_force(phi) * nudge).sum(), rel=1e-4)


@pytest.mark.parametrize("shape", [(48, 48), (32, 32, 32)])
def test_the_curve_grows_and_shrinks_onto_a_noisy_ball_and_stops(shape):
    truth = ball(shape, 10)
    image = 150 * truth + np.random.default_rng(0).normal(40, 15, shape)
    phi, iterations = evolve(image, ball(shape, 7, shift=4), Settings())
    assert ((phi > 0) != truth).sum() < 0.01 * truth.sum()
    assert iterations < 500
    assert evolve(image, truth, Settings(iterations=60), stop_early=False).iterations == 60


def test_a_heavier_inside_keeps_to_brighter_pixels():
    image = np.tile(np.linspace(0, 255, 60), (10, 1))
    sizes = [(evolve(image, image > 128, Settings(lambda1=weight)).phi > 0).sum() for weight in (0.25, 1, 4)]
    assert sizes[0] > sizes[1] == 300 > sizes[2]


def test_what_is_not_free_stays():
    image, start = 200.0 * ball((40, 40), 15), ball((40, 40), 4)
    free = np.indices((40, 40))[0] >= 20
    found = evolve(image, start, Settings(), free).phi > 0
    np.testing.assert_array_equal(found, np.where(free, image > 0, start))


@pytest.mark.parametrize("given", [{"mu": 2}, {"epsilon": 0}, {"step": float("nan")}, {"iterations": 0}])
def test_unstable_settings_are_refused(given):
    with pytest.raises(InputError, match=f"--{next(iter(given))}"):
        Settings(**given)
