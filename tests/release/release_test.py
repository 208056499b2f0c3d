"""Holds a build to what each release stored and answered.

    release_test.py PROGRAM                      checks PROGRAM against every release in this folder
    release_test.py PROGRAM --skip NAME...       the same, less the commands of those names
    release_test.py PROGRAM --record VERSION     records PROGRAM as that release, once

A later build may add JSON fields and flags, take other times, and break ties otherwise. Any other difference fails,
even in a message, unless it is listed in the release's reworded.json or corrected.json.
"""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

HERE = Path(__file__).resolve().parent
# The words at the start of a text report's last line, which scripts look for.
CLOSING_WORDS = re.compile(r"OK: optimal|OK \(weighted\)|OK|NO PATH|FAIL")
# Other ties may expand other cells. This is the margin that a user's baseline allows by default.
EXPANSION_MARGIN = 1.1


def commands_of(release):
    for line in (release / "commands.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            yield re.fullmatch(r"([\w-]+)(?: needs=(\S+))?: (.+)", line).groups()


@contextmanager
def scratch_copy(release):
    with tempfile.TemporaryDirectory() as folder:
        for part in ("inputs", "stored"):
            shutil.copytree(release / part, folder, dirs_exist_ok=True)
        yield Path(folder)


def shell(program, command, folder):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GITHUB_")}
    environment["PATH"] = str(program.parent) + os.pathsep + environment["PATH"]
    return subprocess.run(["bash", "-c", command], cwd=folder, env=environment, stdin=subprocess.DEVNULL,
                          capture_output=True, text=True)


def json_documents(text):
    documents = []
    while text := text.lstrip():
        document, end = json.JSONDecoder().raw_decode(text)
        documents.append(document)
        text = text[end:]
    return documents


def answer_to(program, command, release):
    with scratch_copy(release) as folder:
        done = shell(program, command, folder)
    if done.stdout.lstrip().startswith("{"):
        return {"exit": done.returncode, "json": json_documents(done.stdout)}
    closing = CLOSING_WORDS.match(done.stdout.rstrip().rpartition("\n")[2])
    return {"exit": done.returncode, "closing": closing and closing.group()}


def flags_by_command(program):
    def help_of(command):
        return shell(program, f"pathproof {command} --help", HERE).stdout

    names = re.findall(r"^  ([a-z]+)  ", help_of("").partition("Commands:")[2].partition("\n\n")[0], re.M)
    return {name: dict.fromkeys(re.findall(r"^  (?:-\w,)?(--[\w-]+)", help_of(name), re.M), True) for name in names}


def is_number(value):
    return isinstance(value, (int, float)) and not isinstance(value, bool)


def is_other_time_or_tie(place, then, now):
    key = place[-1]
    if is_number(then) and is_number(now):
        is_time = any(str(part).endswith("micros") for part in place[-2:])
        return is_time or (key in ("expanded", "most_expanded") and now <= then * EXPANSION_MARGIN)
    # A path's cost is a field of its own, so another path between the same ends is a tie.
    is_path = key in ("path", "reference_path") and isinstance(then, list) and isinstance(now, list)
    return is_path and then[:1] == now[:1] and then[-1:] == now[-1:]


def differences(then, now, place=("",)):
    if is_other_time_or_tie(place, then, now):
        return
    name = "/".join(map(str, place))
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key in now:
                yield from differences(value, now[key], place + (key,))
            else:
                yield f"{name}/{key} is gone"
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now)):
            yield from differences(*pair, place + (index,))
    elif is_number(then) and is_number(now):
        # Equal routes add the same steps in another order.
        if abs(then - now) > 1e-12 * abs(then):
            yield f"{name} was {then}, and is {now}"
    elif type(then) is not type(now) or then != now:
        yield f"{name} was {json.dumps(then)[:300]}, and is {json.dumps(now)[:300]}"


def check_the_comparison():
    """A comparison that cannot fail would hold nothing."""
    then = {"cost": 2, "pass": True, "micros": 5, "expanded": 10, "path": [[0, 0], [1, 0], [1, 1]], "notes": ["a"]}
    for allowed in ({"new": 1}, {"micros": 9}, {"expanded": 11}, {"path": [[0, 0], [0, 1], [1, 1]]}):
        assert not list(differences(then, then | allowed)), allowed
    for refused in ({"cost": 2.000001}, {"pass": 1}, {"micros": None}, {"expanded": 12}, {"path": [[0, 0], [1, 0]]},
                    {"path": None}, {"notes": ["b"]}, {"notes": ["a", "b"]}):
        assert list(differences(then, then | refused)), refused
    renamed = {key.replace("cost", "price"): value for key, value in then.items()}
    assert list(differences(then, renamed)) == ["/cost is gone"]


def answers(program, release, to_skip=()):
    """Each name, with the program's answer; None where it is to be skipped or a runtime is missing."""
    yield "flags", flags_by_command(program)
    for name, needs, command in commands_of(release):
        can_run = name not in to_skip and (not needs or shutil.which(needs))
        yield name, answer_to(program, command, release) if can_run else None


def recorded_answer(release, name):
    text = (release / "answers" / f"{name}.json").read_text()
    reworded = release / "reworded.json"
    for old, new in json.loads(reworded.read_text()).items() if reworded.exists() else ():
        text = text.replace(json.dumps(old)[1:-1], json.dumps(new)[1:-1])
    answer = json.loads(text)
    corrected = release / "corrected.json"
    if corrected.exists() and (correction := json.loads(corrected.read_text()).get(name)):
        answer["json"][0].update(correction["fields"])
    return answer


def check(program, to_skip):
    check_the_comparison()
    passed = failed = skipped = 0
    for release in sorted(path.parent for path in HERE.glob("*/commands.txt")):
        for name, now in answers(program, release, to_skip):
            if now is None:
                print(f"{release.name} {name}: skipped, as its runtime is not there")
                skipped += 1
                continue
            found = list(differences(recorded_answer(release, name), now))
            for difference in found[:5]:
                print(f"{release.name} {name}: {difference}")
            failed += bool(found)
            passed += not found
    print(f"release: {passed} passed, {failed} failed, {skipped} skipped")
    return 0 if passed and not failed else 1


def record(program, release):
    for part in ("stored", "answers"):
        (release / part).mkdir()  # Fails for a release that is already recorded.
    with scratch_copy(release) as folder:
        shell(program, f"bash '{release}/store.sh'", folder).check_returncode()
        for path in folder.iterdir():
            if not (release / "inputs" / path.name).exists():
                shutil.move(path, release / "stored")
    for name, answer in answers(program, release):
        assert answer is not None, f"{name} needs a runtime that is not installed"
        (release / "answers" / f"{name}.json").write_text(json.dumps(answer) + "\n")


if __name__ == "__main__":
    if len(sys.argv) == 4 and sys.argv[2] == "--record":
        record(Path(sys.argv[1]).resolve(), HERE / sys.argv[3])
    elif len(sys.argv) == 2 or sys.argv[2:3] == ["--skip"]:
        sys.exit(check(Path(sys.argv[1]).resolve(), sys.argv[3:]))
    else:
        sys.exit(__doc__)
