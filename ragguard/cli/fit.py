"""Fit a verifier's profile to labelled data."""

import argparse
from pathlib import Path

from platformdirs import user_cache_path

from ragguard.cli.json_output import print_json
from ragguard.cli.terminal import announce_model_loading, results_console, with_progress
from ragguard.verification.profile import Setup

NAME = "fit"


def configure(parser: argparse.ArgumentParser) -> None:
    defaults = Setup()
    parser.add_argument("data", type=Path, metavar="DATA", help="a folder laid out as in docs/profiles.md")
    parser.add_argument(
        "--notes", type=Path, metavar="FOLDER", help="collections of notes with marked answers"
    )
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FOLDER", help="where the profile is written"
    )
    parser.add_argument(
        "--observer", default=defaults.observer, metavar="MODEL", help="a causal language model"
    )
    parser.add_argument(
        "--layer", type=int, default=defaults.layer, help="the observer's layer that EGH reads"
    )
    parser.add_argument(
        "--cache",
        type=Path,
        default=user_cache_path("ragguard") / "features",
        metavar="FOLDER",
        help="where features are kept, so that a fit can resume (default: the user's cache folder)",
    )
    parser.add_argument(
        "--json", action="store_true", help="print the cross-validated scores as JSON objects"
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    announce_model_loading()
    from ragguard.training.fit import fit_profile

    scores = fit_profile(
        data=options.data,
        notes=options.notes,
        out=options.out,
        setup=Setup(observer=options.observer, layer=options.layer),
        cache=options.cache,
        progress=with_progress,
    )
    for score in scores:
        if options.json:
            print_json(score)
        else:
            results_console().print(
                f"{score.head} on {score.rows} of {score.dataset}: AUROC {score.auroc:.3f}"
            )
