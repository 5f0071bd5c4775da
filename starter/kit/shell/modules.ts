// Fetches the student's files. The server's build of each view/student.ts loads them from here.
import { Loader, type Factory, type Links } from "../code/run/loader";

const links: Links = await (await fetch("links.json")).json();
const factories = new Map<string, Factory>();

async function fetchFactory(file: string): Promise<void> {
  const url = new URL(`src/${file.split("/").map(encodeURIComponent).join("/")}`, location.href);
  try {
    factories.set(file, (await import(/* @vite-ignore */ url.href)).default);
  } catch (error) {
    links[file] = { fault: `${file} cannot be run: ${error}.` };
  }
}

await Promise.all(
  Object.keys(links)
    .filter((file) => "imports" in links[file])
    .map(fetchFactory),
);

export const loader = new Loader(links, (file) => factories.get(file) as Factory);
