"""A bundle's stack trace, told in the sources' files and lines."""

import shutil
import subprocess

from scripts.bundler import ROOT

_TRANSLATE = r"""
const { readFileSync } = require("node:fs");
const { SourceMap } = require("node:module");
const { posix } = require("node:path");
const frame = /http[^\s(]+?(\/dist\/[^\s?:]+)[^\s:]*:(\d+):(\d+)/g;
process.stdout.write(readFileSync(0, "utf8").replace(frame, (whole, file, line, column) => {
  const map = new SourceMap(JSON.parse(readFileSync(`static${file}.map`)));
  const { originalSource, originalLine } = map.findEntry(line - 1, column - 1);
  return `${posix.join("static", file, "..", originalSource)}:${originalLine + 1}`;
}));
"""


def in_sources(stack):
    """As it came where there is no Node, which the tests do not otherwise need."""
    if not shutil.which("node"):
        return stack
    told = subprocess.run(
        ["node", "-e", _TRANSLATE], input=stack, cwd=ROOT, capture_output=True, encoding="utf-8"
    )
    return told.stdout or stack
