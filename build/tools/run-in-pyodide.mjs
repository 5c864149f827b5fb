// Usage: run-in-pyodide.mjs SCRIPT FOLDER. The script finds the folder at /io.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
// A fixed hash seed keeps the order of compiled sets, and so the bundle's name, the same.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/io", folder);
pyodide.runPython(readFileSync(script, "utf8"));
