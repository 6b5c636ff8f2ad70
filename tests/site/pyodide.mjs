// node pyodide.mjs FOLDER ROUTE...: prints the results of FOLDER/packages/results.py under the Pyodide in FOLDER.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, ...routes] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const python = await loadPyodide({ indexURL: folder });
python.mountNodeFS("/packages", join(folder, "packages"));
python.runPython("import sys; sys.path.append('/packages')");
console.log(python.pyimport("results").as_json(...routes));
