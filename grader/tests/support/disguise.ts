import type { Sources } from "../../model/submission";

/** A copy with other names, file names, comments and layout. */
export function disguised(sources: Sources, suffix = "2"): Sources {
  const disguise = (text: string) =>
    text
      .replace(/\/\*\*[^]*?\*\//g, "// My own work.")
      .replace(/\b(x|y|gui|color|type|[a-z]+[A-Z]\w*)\b/g, `$1_${suffix}`)
      .replaceAll(") {\n", ")\n{\n");
  return new Map([...sources].map(([file, text]) => [`my${file}`, disguise(text)]));
}
