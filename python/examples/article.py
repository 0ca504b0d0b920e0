"""Redraw the article's figures with matplotlib.

Usage: python article.py PICTURE.png
"""

import sys

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes

import spawnlab


def bars(axes: Axes, chances: spawnlab.Chances, first: int, title: str, label: str) -> None:
    places = first + np.arange(len(chances.exact))
    axes.bar(places, 100 * chances.sampled, yerr=200 * chances.stderr, label="sampled")
    axes.plot(places, 100 * chances.exact, "k.", label="exact")
    axes.set(title=title, xlabel=label, ylabel="%")
    axes.legend()


def main() -> None:
    figures = spawnlab.figures(packs=1_000_000)
    figure, ((step, density), (sky, light)) = plt.subplots(2, 2, figsize=(10, 8), layout="constrained")
    bars(step, figures.step, -5, "One step of a pack", "blocks")
    bars(sky, figures.sky_pass, 0, "Passing the sky light test", "sky light")
    bars(light, figures.light_pass, 0, "Passing the light level test", "light level")
    edge = len(figures.density.sampled) / 2
    image = density.imshow(100 * figures.density.sampled, extent=(-edge, edge, edge, -edge), cmap="magma")
    density.set(title="Where attempts land", xlabel="X from the origin", ylabel="Z from the origin")
    figure.colorbar(image, label="% of all attempts")
    figure.savefig(sys.argv[1])


if __name__ == "__main__":
    main()
