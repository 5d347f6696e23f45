echo pour # TODO: mind the lid
