#!/usr/bin/env bash
# Submits a sweep as a Slurm job array, and a job that then merges it into DIR/all. Submit it again to go on.
#
# Usage: scripts/sweep_slurm.sh SHARDS DIR INPUT --vary NAME=VALUES...
#
# SPAWNLAB names the program, and CPUS the cores of each task. sbatch reads SBATCH_PARTITION and its like.
set -euo pipefail
[ $# -ge 4 ] || { sed -n 2,6p "$0" >&2; exit 2; }
shards=$1 folder=$2 spawnlab=${SPAWNLAB:-spawnlab} cpus=${CPUS:-4}
shift 2
mkdir -p "$folder"

array=$(sbatch --parsable --array="1-$shards" --cpus-per-task="$cpus" --output="$folder/%a.log" <<JOB
#!/usr/bin/env bash
$(printf '%q ' "$spawnlab" sweep "$@") --threads $cpus \\
    --shard "\$SLURM_ARRAY_TASK_ID/$shards" --out $(printf %q "$folder")/"\$SLURM_ARRAY_TASK_ID"
JOB
)
# If a shard fails, the merge is cancelled, and does not wait for ever.
sbatch --dependency="afterok:${array%%;*}" --kill-on-invalid-dep=yes --output="$folder/merge.log" <<JOB
#!/usr/bin/env bash
$(printf %q "$spawnlab") merge $(printf %q "$folder")/{1..$shards} --out $(printf %q "$folder/all")
JOB
