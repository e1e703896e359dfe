import { RoundkeeperApi } from "../../connection";

export const api = new RoundkeeperApi(location.origin);
