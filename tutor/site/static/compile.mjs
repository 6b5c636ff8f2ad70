// node compile.mjs FOLDER: FOLDER holds Pyodide and sources.zip, and gets compiled.zip.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const python = await loadPyodide({ indexURL: folder });
python.FS.writeFile("sources.zip", readFileSync(join(folder, "sources.zip")));
python.runPython(`
import py_compile
from pathlib import Path
from zipfile import ZipFile

with ZipFile("sources.zip") as sources, ZipFile("compiled.zip", "w") as compiled:
    for name in sources.namelist():
        if name.endswith(".py"):
            Path("module.py").write_bytes(sources.read(name))
            unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
            py_compile.compile("module.py", "module.pyc", name, doraise=True, optimize=2, invalidation_mode=unchecked)
            compiled.write("module.pyc", name + "c")
        else:
            compiled.writestr(name, sources.read(name))
`);
writeFileSync(join(folder, "compiled.zip"), python.FS.readFile("compiled.zip"));
