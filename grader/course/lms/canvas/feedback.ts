import { zipOf } from "../../../files/zip";
import { stemOf } from "../../../../starter/kit/code/file-names";
import { isSafeName, safePath } from "../../../submission/intake/paths";
import type { AuthorsFeedback, Packer } from "../system";
import { readingsOf } from "./download";

function bothForms(feedback: AuthorsFeedback): Promise<Buffer> {
  return zipOf([
    ["feedback.html", feedback.html()],
    ["feedback.txt", feedback.text()],
  ]);
}

/** Canvas names the feedback file after the student's upload, so both must be of the same type. */
export const feedback: Packer = (own, warn) => {
  const uploads = own.author.entryNames.flatMap((itemName) => {
    const ids = own.author.members ?? [own.author.student];
    const readings = readingsOf(itemName);
    const name =
      readings.find(({ user }) => ids.includes(user)) ??
      (readings.length === 1 ? readings[0] : undefined);
    return name?.attachment ? [{ ...name, itemName }] : [];
  });
  const zip = uploads.find(({ file }) => /\.zip$/i.test(file));
  const text = uploads.find(({ file }) => stemOf(file) ?? /\.(txt|md|js|java)$/i.test(file));
  const upload = zip ?? text ?? uploads.at(0);
  if (!upload || upload.user.startsWith("anon_")) {
    warn(
      `No feedback from the zip, as ${upload ? "grading is anonymous" : "no file was uploaded"}`,
    );
    return [];
  }
  const { itemName, user, attachment, file } = upload;
  if (!zip && !text) warn(`Gets plain text named ${safePath(file)}, and must rename it to read it`);
  // Canvas reads the first two numbers as the ids, and skips a name whose last part starts with
  // "link".
  const pieces = itemName.split("_");
  const [first, second] = pieces.filter((piece) => /^\d+$/.test(piece));
  const arrives = first === user && second === attachment && !/_link[^_]*$/.test(itemName);
  const plain = `student_${user}_${attachment}_feedback.${zip ? "zip" : "txt"}`;
  const name = arrives && isSafeName(itemName) ? itemName : plain;
  return [{ name, content: () => (zip ? bothForms(own) : own.text()) }];
};
