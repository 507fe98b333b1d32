package org.alea.app;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class PackageCyclesTest {
  @Test
  void noPackageDependsOnItselfThroughOthers() {
    JavaClasses product =
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(
                location -> !location.contains("/tests/") && !location.contains("-tests.jar"))
            .importPackages("org.alea");
    assertTrue(product.contain("org.alea.ad.ir.Expr"));
    slices().matching("org.alea.(**)").should().beFreeOfCycles().check(product);
  }
}
