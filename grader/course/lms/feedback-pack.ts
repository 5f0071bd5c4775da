import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { ZipFile } from "yazl";
import { stemOf } from "../../submission/intake/names";
import { safePath } from "../../submission/intake/paths";
import type { Author, System } from "../../model/download";
import { STAMP, zipOf } from "../../files/zip";
import { parseCanvasName } from "./canvas/download";
import { parseMoodleName } from "./moodle/download";

/** One author's feedback. Each form is made only when it is about to be written. */
interface Feedback {
  author: Author;
  html(): string;
  text(): string;
}

interface Packed {
  name: string;
  content(): Promise<Buffer> | string;
}

type Packer = (feedback: Feedback, warn: (problem: string) => void) => Packed[];

const isSafe = (name: string): boolean => safePath(name) === name && !name.includes("/");

function bothForms(feedback: Feedback): Promise<Buffer> {
  return zipOf([
    ["feedback.html", feedback.html()],
    ["feedback.txt", feedback.text()],
  ]);
}

/** Canvas gives the feedback the name of the student's own file, so it must be of that type. */
const forCanvas: Packer = (feedback, warn) => {
  const uploads = feedback.author.entryNames.flatMap((entryName) => {
    const name = parseCanvasName(entryName);
    return name?.attachment ? [{ ...name, entryName }] : [];
  });
  const zip = uploads.find(({ file }) => /\.zip$/i.test(file));
  const text = uploads.find(({ file }) => stemOf(file) ?? /\.(txt|md|js|java)$/i.test(file));
  const upload = zip ?? text ?? uploads.at(0);
  if (!upload || upload.user.startsWith("anon_")) {
    warn(
      `gets no feedback from the zip: ${upload ? "grading is anonymous" : "no file was uploaded"}.`,
    );
    return [];
  }
  const { entryName, user, attachment, file } = upload;
  if (!zip && !text)
    warn(`gets plain text named ${safePath(file)}, and must rename it to read it.`);
  // Canvas goes by the first two numbers, and passes over a name whose last piece starts "link".
  const pieces = entryName.split("_");
  const [first, second] = pieces.filter((piece) => /^\d+$/.test(piece));
  const arrives = first === user && second === attachment && !/_link[^_]*$/.test(entryName);
  const plain = `student_${user}_${attachment}_feedback.${zip ? "zip" : "txt"}`;
  const name = arrives && isSafe(entryName) ? entryName : plain;
  return [{ name, content: () => (zip ? bothForms(feedback) : feedback.text()) }];
};

/** Moodle goes by the participant's number, and skips names that start with "." or "~". */
const forMoodle: Packer = (feedback, warn) => {
  const { entryNames, members } = feedback.author;
  const own = parseMoodleName(entryNames[0] ?? "");
  const ids = members ?? [own?.id ?? ""];
  if (!ids.every((id) => /^\d+$/.test(id))) {
    warn("gets no feedback from the zip: the download gives no participant number.");
    return [];
  }
  const name = own?.name.replaceAll("_", " ") ?? "";
  const shown = /^[^.~]/.test(name) && isSafe(name) ? name : "Participant";
  return ids.map((id) => ({
    name: `${shown}_${id}_assignsubmission_file/feedback.html`,
    content: () => feedback.html(),
  }));
};

const PACKERS: Partial<Record<System, Packer>> = { canvas: forCanvas, moodle: forMoodle };

/** Whether the system takes feedback back as a zip. */
export function hasFeedbackPack(system: System): boolean {
  return system in PACKERS;
}

/**
 * Writes the zip to upload, and ends `out`. Requires `hasFeedbackPack(system)`.
 * @returns warnings, such as for students whom the zip cannot reach
 */
export async function writeFeedbackPack(
  system: System,
  feedback: Feedback[],
  out: NodeJS.WritableStream,
): Promise<string[]> {
  const packer = PACKERS[system];
  if (!packer) throw new Error(`There is no feedback zip for "${system}".`);
  const warnings: string[] = [];
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  zip.on("error", (error: Error) => output.destroy(error));
  for (const one of feedback) {
    const { student, name } = one.author;
    const who = safePath(name ? `${name} (${student})` : student);
    for (const packed of packer(one, (problem) => warnings.push(`${who} ${problem}`))) {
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
  return warnings;
}
