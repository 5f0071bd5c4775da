import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { STAMP } from "../../files/zip";
import { add } from "../../model/collections";
import { labelOf } from "../../model/download";
import { safePath } from "../../submission/intake/paths";
import { warningsAbout } from "./names";
import type { AuthorsFeedback, Packer } from "./system";

/** The files of the zip to upload, and warnings, such as for students whom it cannot reach. */
export function packFeedback(
  packer: Packer,
  feedback: AuthorsFeedback[],
): { files: ReturnType<Packer>; warnings: string[] } {
  const problems = new Map<string, string[]>();
  const files = feedback.flatMap((one) =>
    packer(one, (problem) => add(problems, problem, safePath(labelOf(one.author)))),
  );
  return { files, warnings: warningsAbout(problems) };
}

export function feedbackZip(files: ReturnType<Packer>): Promise<Buffer> {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  zip.on("error", (error: Error) => output.destroy(error));
  for (const packed of files) {
    const options = { ...STAMP, compress: !/\.zip$/i.test(packed.name) };
    zip.addReadStreamLazy(packed.name, options, async (deliver) => {
      try {
        deliver(null, Readable.from([await packed.content()], { objectMode: false }));
      } catch (error) {
        zip.emit("error", error);
      }
    });
  }
  zip.end();
  return buffer(output);
}
