import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { ZipFile } from "yazl";
import { STAMP } from "../../files/zip";
import { add } from "../../model/collections";
import { safePath } from "../../submission/intake/paths";
import type { AuthorsFeedback, Packer } from "./system";

/**
 * Writes the zip to upload, and ends `out`.
 * @returns warnings, such as for students whom the zip cannot reach
 */
export async function writeFeedbackPack(
  packer: Packer,
  feedback: AuthorsFeedback[],
  out: NodeJS.WritableStream,
): Promise<string[]> {
  const problems = new Map<string, string[]>();
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  zip.on("error", (error: Error) => output.destroy(error));
  for (const one of feedback) {
    const { student, name } = one.author;
    const who = safePath(name ? `${name} (${student})` : student);
    for (const packed of packer(one, (problem) => add(problems, problem, who))) {
      const options = { ...STAMP, compress: !/\.zip$/i.test(packed.name) };
      zip.addReadStreamLazy(packed.name, options, async (deliver) => {
        try {
          deliver(null, Readable.from([await packed.content()], { objectMode: false }));
        } catch (error) {
          zip.emit("error", error);
        }
      });
    }
  }
  zip.end();
  await pipeline(output, out);
  return [...problems].map(([problem, all]) => `${problem}: ${all.join(", ")}.`);
}
