import type { Application } from "typedoc" with { "resolution-mode": "import" };
import type { Code } from "../compile/code";

/** Keeps Markdown from reading two names with a * inside as italics. */
export function keepAsterisks(app: Application): void {
  app.renderer.on(
    "parseMarkdown",
    (event) => {
      event.parsedText = event.parsedText.replace(/`[^`]*`|(?<=\p{L})\*(?=\p{L})/gu, (found) =>
        found === "*" ? "\\*" : found,
      );
    },
    1,
  );
}

/** Writes TypeDoc's pages for the code. Errors in the code do not stop it. */
export async function writeApiDocs(
  { starter, program, trees }: Code,
  folder: string,
): Promise<void> {
  const { Application } = await import("typedoc");
  const options = {
    name: starter.assignment.title,
    readme: "none",
    disableSources: true,
    logLevel: "Error",
  } as const;
  const app = await Application.bootstrap(options, []);
  keepAsterisks(app);
  const project = app.converter.convert(
    [...trees].map(([file, sourceFile]) => ({
      displayName: file.replace(/\.ts$/, ""),
      program,
      sourceFile,
    })),
  );
  await app.generateDocs(project, folder);
}
