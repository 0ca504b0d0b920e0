## Errors

afk-no-blocks = the scene has no blocks to stand near
