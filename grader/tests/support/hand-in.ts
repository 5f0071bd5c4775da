import { crc32, deflateRawSync } from "node:zlib";
import { loadAssignment } from "../../cli/assignments";
import { submissionFrom } from "../../submission/intake/submission-from";
import { kitSources } from "../../files/kit";
import { Unreadable } from "../../model/submission";

export const [JMAN, ROBOTS] = ["jman", "robots"].map(loadAssignment);

export const PLAYER = "// “José”\nexport class Player {\n  hits = 0;\n}\n";
export const ROBOT = 'import { Player } from "./Player";\nexport class Robot {}\n';
export const WORK = { "Player.ts": PLAYER, "Robot.ts": ROBOT };

export const kit = (side, assignment) => Object.fromEntries(kitSources(side, assignment));
export const within = (prefix, files) =>
  Object.fromEntries(Object.entries(files).map(([name, data]) => [prefix + name, data]));
export const sourcesOf = (submission) => Object.fromEntries(submission.sources);
export const notesOf = (submission, kind) =>
  submission.notes
    .filter((note) => note.kind === kind)
    .map((note) => note.text)
    .join("\n");

const pairs = (files) => (Array.isArray(files) ? files : Object.entries(files));

/** Reads files given as an object, or as [name, data] pairs. */
export function handIn(files, layout = ROBOTS) {
  const entries = pairs(files).map(([name, data]) => ({
    name,
    read: async (maxBytes) => Buffer.from(data).subarray(0, maxBytes),
  }));
  return submissionFrom(layout, entries);
}

/** The message with which a hand-in is refused. */
export async function refusal(submission) {
  const error = await submission.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Unreadable);
  return error.message;
}

/** A zip with faults that a zip library would refuse to write. Files are [name, data, overrides]. */
export function zipOf(files) {
  const body = [];
  const directory = [];
  let offset = 0;
  for (const [given, content, overrides = {}] of pairs(files)) {
    const [name, data] = [Buffer.from(given), Buffer.from(content)];
    const {
      method = 8,
      flags = 0,
      size = data.length,
      crc = crc32(data),
      mode = 0o100644,
    } = overrides;
    const packed = overrides.packed ?? (method === 0 ? data : deflateRawSync(data));
    const shared = Buffer.alloc(26);
    shared.writeUInt16LE(20, 0);
    shared.writeUInt16LE(flags, 2);
    shared.writeUInt16LE(method, 4);
    shared.writeUInt32LE(crc, 10);
    shared.writeUInt32LE(packed.length, 14);
    shared.writeUInt32LE(size, 18);
    shared.writeUInt16LE(name.length, 22);
    const place = Buffer.alloc(14);
    place.writeUInt16LE(mode, 8);
    place.writeUInt32LE(offset, 10);
    body.push(Buffer.from("504b0304", "hex"), shared, name, packed);
    directory.push(Buffer.from("504b01021403", "hex"), shared, place, name);
    offset += 30 + name.length + packed.length;
  }
  const end = Buffer.alloc(22);
  end.write("504b0506", "hex");
  end.writeUInt16LE(pairs(files).length, 8);
  end.writeUInt16LE(pairs(files).length, 10);
  end.writeUInt32LE(Buffer.concat(directory).length, 12);
  end.writeUInt32LE(offset, 16);
  return Buffer.concat([...body, ...directory, end]);
}
