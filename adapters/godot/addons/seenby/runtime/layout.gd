extends RefCounted
## Waits for containers to lay out, with no frame passing.

signal passed

## Each level of containers sorts in a deferred call, and wrapped text sends a change back up.
const HOPS := 32


static func settle(rounds := 1) -> void:
	var waiter := new()
	for _hop: int in rounds * HOPS:
		waiter.passed.emit.call_deferred()
		await waiter.passed
