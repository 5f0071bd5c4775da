// Fetches the student's files. The server's build of each view/student.ts loads them from here.
import { Loader, type Factory } from "../code/run/loader";
import { server } from "./server";

const links = await server.links();
const factories = new Map<string, Factory>();

async function fetchFactory(file: string): Promise<void> {
  try {
    factories.set(file, await server.factory(file));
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
