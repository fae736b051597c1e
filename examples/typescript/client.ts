import createClient from "openapi-fetch";
import type { components, paths } from "./gridsolve.js";

type Schemas = components["schemas"];

const baseUrl = process.env.GRIDSOLVE_URL ?? "http://localhost:8080";
const api = createClient<paths>({ baseUrl });

// One route.
const body: Schemas["SolveRequest"] = { grid: ["S#G", ".#.", "..."], max_breaks: 0, path: true };
const { data, error } = await api.POST("/solve", { body });
if (error) throw new Error(error.detail);
if (data.reachable) console.log(`${data.distance} cells: ${data.path?.join(" ")}`);

// A batch, in which each query may fail by itself.
const queries = [{ max_breaks: 1 }, { start: [9, 9] }];
const batch = await api.POST("/solve", { body: { ...body, queries } });
for (const result of batch.data?.results ?? [])
  console.log(result.error ? result.error.code : `${result.steps} steps, ${result.breaks} broken`);

// A refusal, and the first of the ways that it suggests.
const grid = ["020", "000"];
const refused = await api.POST("/walls", { body: { grid } });
const way = refused.error?.suggestions?.[0];
const walls = await api.POST("/walls", { body: { grid, ...way?.options } });
console.log(`If ${way?.means}, do not build on ${walls.data?.chokepoints.join(" ")}`);

// A named map. In a query string a position is text.
const matrix = await api.GET("/matrix", {
  params: { query: { map: "town", sources: ["0,0", "4,0"], goals: ["0,3"] } },
});
console.log(`Costs in town: ${matrix.data?.cost.join(" and ")}`);

// A file, which must not be turned into JSON.
const form = new FormData();
form.append("map", new File(["0,1\n0,0\n"], "level.csv"));
const read = await api.POST("/grid", { body: {}, bodySerializer: () => form });
console.log(`Read as ${read.data?.input}: ${read.data?.cells.join(" ")}`);
