## What Jinja finds wrong. Its own explanation, the detail, is in English only.

template-fault = in the template, { $fault }
template-fault-detailed = in the template, { $fault }: { $detail }
template-syntax = syntax error
template-undefined = undefined value
template-unknown-filter = unknown filter
template-unknown-test = unknown test
template-unknown-function = unknown function
template-unknown-method = unknown method
template-too-many-arguments = too many arguments
template-missing-argument = missing argument
template-cannot-unpack = cannot unpack
template-bad-escape = bad string escape
template-not-found = template not found
template-invalid = invalid operation
template-unknown-parameter = unknown parameter `{ $name }`
template-unknown-parameter-fix = give it a value under [params]

## Limits

template-too-many-steps = the template takes more than { $most } steps
template-too-long-chain = the template chains more than { $most } operators or branches
template-too-large = the template makes a value of more than two million items or 16 MB
template-too-deep = the template nests lists more than { $most } deep
template-too-much-work = the template goes through more than 60 million items
template-too-much-output = the template writes more than { $megabytes } MB
template-nested-namespace = the template puts a namespace inside another value
template-limit-fix = make its loops shorter, and its values smaller
