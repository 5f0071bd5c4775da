// The machines that the kit meets: their versions of Node.js, and their meanings of "localhost".
import { spawnSync } from "node:child_process";
import dns from "node:dns";
import fs from "node:fs";
import os from "node:os";
import { kitPath } from "../../files/kit";
import { built } from "../support/outside";

function runAs(version: string, file: string) {
  const script = `Object.defineProperty(process.versions, "node", { value: "${version}" });
    require("./${file}");`;
  return spawnSync(process.execPath, ["--eval", script], { cwd: kitPath(), encoding: "utf8" });
}

test("the versions that are let in are those of each package and lockfile", () => {
  const read = (file: string) => JSON.parse(fs.readFileSync(kitPath(file), "utf8"));
  for (const folder of [".", "starter"]) {
    const { engines } = read(`${folder}/package.json`);
    expect(engines).toEqual({ node: "^20.19 || ^22.13 || >=24" });
    expect(read(`${folder}/package-lock.json`).packages[""].engines).toEqual(engines);
  }
  const versions = "18.20.0 20.18.3 20.19.0 21.7.3 22.12.0 22.13.0 23.11.0 24.0.0 25.1.0".split(
    " ",
  );
  expect(versions.filter((one) => runAs(one, "starter/kit/node-version.js").status === 0)).toEqual([
    "20.19.0",
    "22.13.0",
    "24.0.0",
    "25.1.0",
  ]);
});

test.each([
  "starter/kit/run.js",
  "grader/launch/bin.js",
  "grader/launch/install.js",
  "grader/launch/prepare.js",
])("%s refuses another version in one line", (file) => {
  expect(runAs("22.12.0", file)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(
      /^This needs Node.js .*22\.13.* you have 22\.12\.0\. Install.*\n$/,
    ),
  });
});

const hasIPv6 = Object.values(os.networkInterfaces())
  .flat()
  .some((one) => one?.address === "::1");

(hasIPv6 ? test : test.skip)("where localhost is IPv6, the server answers IPv4 too", async () => {
  const { listen } = built<typeof import("../../../starter/kit/server/serve")>(
    "starter/kit/server/serve",
  );
  const { lookup } = dns;
  const mock = jest
    .spyOn(dns, "lookup")
    .mockImplementation(((host, ...rest) =>
      Reflect.apply(lookup, dns, [host === "localhost" ? "::1" : host, ...rest])) as never);
  const server = await listen((_, response) => response.end("here"), { port: 0 }).finally(() =>
    mock.mockRestore(),
  );
  const { hostname, port } = new URL(server.url);
  const answers = () =>
    Promise.all(
      ["[::1]", "127.0.0.1"].map((host) =>
        fetch(`http://${host}:${port}/`).then(
          (response) => response.text(),
          () => "closed",
        ),
      ),
    );
  const before = await answers();
  await server.close();
  expect([hostname, ...before]).toEqual(["localhost", "here", "here"]);
  expect(await answers()).toEqual(["closed", "closed"]);
});
