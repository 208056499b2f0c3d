"""Reads a JUnit file, checks its totals and names, and prints the cases that are not green."""
import sys
from xml.etree import ElementTree

root = ElementTree.parse(sys.argv[1]).getroot()
for scope in [root, *root]:
    counts = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    for total, tag in counts.items():
        assert int(scope.get(total)) == len(list(scope.iter(tag))), total
names = [case.get("name") for case in root.iter("testcase")]
assert len(names) == len(set(names))
print(len(names), "cases")
for case in root.iter("testcase"):
    for child in case:
        assert child.get("message") and (child.text or child.tag == "skipped")
        print(child.tag, case.get("name"))
