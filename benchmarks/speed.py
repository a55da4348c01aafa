"""Measure every path of docs/performance.md, and print its table."""

import argparse
import os
import platform
import sys
import tempfile
from pathlib import Path

import joblib
import speed_command
import speed_library
import speed_server
from measuring import Setup

MEASUREMENTS = {
    measure.__name__: measure
    for measure in (
        speed_command.cold,
        speed_command.usage,
        speed_library.text,
        speed_server.posted,
        speed_command.batch,
        speed_library.long,
        speed_server.soak,
    )
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--base-env", type=Path, required=True, help="an install without the research extra")
    parser.add_argument("--nela-env", type=Path, help="an environment with nela-features")
    parser.add_argument("--only", nargs="+", choices=MEASUREMENTS, default=list(MEASUREMENTS))
    parser.add_argument("--quick", action="store_true", help="small samples, to try the runner")
    args = parser.parse_args()

    print(
        f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, "
        f"{joblib.cpu_count()} cores, load {os.getloadavg()[0]:.1f} at the start.\n"
    )
    print("| Path | Measured | Target | Met |\n|---|---|---|---|")
    all_met = True
    with tempfile.TemporaryDirectory() as scratch:
        setup = Setup(args.base_env, args.nela_env, Path(scratch), args.quick)
        for name in args.only:
            for row in MEASUREMENTS[name](setup):
                print(f"| {row.path} | {row.measured} | {row.target} | {'yes' if row.is_met else 'no'} |")
                sys.stdout.flush()
                all_met &= row.is_met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
