// Usage: run-in-pyodide.mjs SCRIPT FOLDER ENVIRONMENT_JSON. The script finds the folder at /io.
// A library.zip in the folder takes the place of the standard library.
import { existsSync, readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Node would print the line that threw, which is the whole of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [script, folder, environment] = process.argv.slice(2);
const library = `${folder}/library.zip`;
const pyodide = await loadPyodide({
  env: JSON.parse(environment),
  stdLibURL: existsSync(library) ? library : undefined,
});
pyodide.mountNodeFS("/io", folder);
pyodide.runPython(readFileSync(script, "utf8"));
