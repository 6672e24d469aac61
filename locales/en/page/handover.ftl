## A link from another device has been opened

handover-unknown = Your game is here
    .detail = Play on where you left off: { $name }
handover-newer = Your game is up to date
    .detail = It now has the moves from the other device.
handover-same = You have this game already
    .detail = Both devices are at the same point.
handover-older = You are further on here
    .detail = The link has an earlier point of this game, so nothing was changed.
handover-diverged = You played on in both places
    .detail = This is the copy from the link. Your other one is kept in { command-library }.
